script: ls env/lib
submit: |
  executable = job.sh
  should_transfer_files = YES
  transfer_input_files = env
  queue
user: mkdir -p env/lib; ln -s lib env/lib64
values: {link: env/lib64}
change: cp -
check: condor-wait
