#!/usr/bin/env bash
# Trains, exports and packages one shipped detector. Finished steps are skipped, and a stopped one resumes.
#
#   experiments/pretrained/train.sh passerby_n|passerby_m DATA RUNS OUTPUT_DIRECTORY
#
# Run it with passerby's Python first on PATH. docs/model-card.md lists the sets in DATA.
set -euo pipefail
name=${1:?the model} data=${2:?the data sets} runs=${3:?a directory for runs} output=${4:?where the package goes}
scripts=$(dirname "$0") derived=$runs/data run=$runs/$name

# The thermal set's val only satisfies the trainer: the last epoch is the only one validated.
common=(
  "+experiment=$name" augment=surveillance resume=true data.batch_size=16 optimizer.nominal_batch=16
  optimizer.warmup_epochs=0.3 trainer.check_val_every_n_epoch=100 data.cache_gb=3
  "data.root=$data/thermal" data.background_factor=0
  "+data.extra.voc.root=$data/voc" '+data.extra.voc.splits=[train,val]' +data.extra.voc.background_factor=0.12
  "+data.extra.cctv.root=$data/cctv" +data.extra.cctv.background_factor=0.15
)
case $name in
  passerby_n)
    first=(trainer.max_epochs=22) second=(trainer.max_epochs=14 optimizer.lr=0.003)
    third=(trainer.max_epochs=8 trainer.limit_train_batches=90 optimizer.lr=0.001) ;;
  passerby_m)
    first=(trainer.max_epochs=9) second=(trainer.max_epochs=7 optimizer.lr=0.002)
    third=(trainer.max_epochs=6 trainer.limit_train_batches=50 optimizer.lr=0.0008)
    common+=("freeze=[$(echo backbone.model.{conv_stem,bn1,blocks.0,blocks.1} | tr ' ' ,)]") ;;
esac
derived_sets=(
  "+data.extra.upright.root=$derived/coco_upright" +data.extra.upright.background_factor=0
  "+data.extra.other.root=$derived/coco_other" +data.extra.other.weight=0.07 +data.extra.other.background_factor=0.6
  "+data.extra.pklot.root=$derived/pklot" +data.extra.pklot.weight=0.15
  "+data.extra.generated.root=$derived/generated" +data.extra.generated.weight=0.15
)

[ -d "$derived" ] || python "$scripts/prepare.py" "$data" "$derived"

# Small images hold the most people for their cost.
python -m passerby train "${common[@]}" "${first[@]}" "output_dir=$run/small" data.image_size=192 \
  optimizer.final_lr_factor=0.15 data.tile_size=128 data.weight=0.06 \
  +data.extra.cctv.tile_size=192 +data.extra.cctv.weight=0.6

# Larger ones add context.
python -m passerby train "${common[@]}" "${second[@]}" "output_dir=$run/large" data.image_size=288 \
  "init=$run/small" augment.mosaic=0.75 data.tile_size=192 data.weight=0.03 +data.extra.voc.weight=0.1 \
  +data.extra.cctv.tile_size=288 +data.extra.cctv.weight=0.35 \
  "${derived_sets[@]}" +data.extra.upright.weight=0.3 +data.extra.upright.tile_size=400

# People near the camera, who fill the height of a 640×384 frame.
python -m passerby train "${common[@]}" "${third[@]}" "output_dir=$run/near" data.image_size=384 \
  "init=$run/large" augment.mosaic=0.3 'augment.person_height=[120,400]' data.cache_gb=0 \
  data.batch_size=8 optimizer.nominal_batch=8 data.weight=0.02 +data.extra.voc.weight=0.2 \
  +data.extra.cctv.weight=0.5 "${derived_sets[@]}" +data.extra.upright.weight=0.45

[ -f "$run/int8/model.json" ] ||
  python -m passerby export "$run/near" --int8 --size 640 --tolerance 0.05 --data "$derived/coco_upright" --out "$run/int8"
python "$scripts/package.py" "$run/near" "$run/int8" "$output/$name"
