script: /usr/bin/hostname
user: export LD_PRELOAD=/opt/xalt/lib64/libxalt_init.so
job: source job.sh
