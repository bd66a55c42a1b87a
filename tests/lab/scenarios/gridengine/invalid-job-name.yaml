user: ln -s job.sh 01_align.sh
job: sge-job 01_align.sh
