script: |
  cd /tmp || true

  hostname
user: sed -i 's/$/\r/' job.sh
job: bash -e job.sh
