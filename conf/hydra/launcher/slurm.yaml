# submitit's Slurm launcher, whose own defaults are no GPU and one hour.
defaults:
  - submitit_slurm

gpus_per_node: 1
cpus_per_task: 8
mem_gb: 32
timeout_min: 1440
max_num_timeout: 10 # a study's cell that runs out of time is queued again, and resumes
