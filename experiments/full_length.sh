#!/usr/bin/env bash
# The papers' studies at 640 px and 300 epochs, most important first. It needs a GPU.
#
#   experiments/full_length.sh STREETS CALTECH [OVERRIDE...]
#
# Run it in the checkout, with passerby's Python first on PATH. Running it again skips finished jobs
# and resumes a stopped one. RUNS, TABLES and REPORT are as for `make`.
set -uo pipefail
streets=${1:?the street scenes} caltech=${2:?the Caltech frames} overrides=${*:3}
export RUNS=${RUNS:-runs} TABLES=${TABLES:-experiments}
epochs=300
[[ $overrides =~ trainer\.max_epochs=([0-9]+) ]] && epochs=${BASH_REMATCH[1]}
status=0

run_study() {
  make --old-file=setup "$1" "DATA=$2" RECIPE=paper RUN_PYTHON=python3 "ARGS=${*:3} $overrides" \
    "REPORT=--only epochs=$epochs ${REPORT:-}" || status=1
}

check_run() {
  python3 "$(dirname "$0")/pycocotools_check.py" "$RUNS/$1" "$2" "$epochs" || status=1
}

run_study ablation "$streets" +experiment=ablation_row1,ablation_row6
check_run ablation ablation_row6
run_study spd "$caltech" data=caltech_spd +experiment=yolov5s,yolov5s_spd seed=0
check_run spd yolov5s_spd
run_study ablation "$streets" seed=0
run_study ablation "$streets"
run_study comparison "$streets" +experiment=yolov5_ms,yolov5s,yolov3_tiny,yolov8s,yolov7,yolov3
check_run comparison yolov8s
run_study spd "$caltech" data=caltech_spd +experiment=yolov5s,yolov5s_spd
run_study spd "$caltech" data=caltech_spd
exit $status
