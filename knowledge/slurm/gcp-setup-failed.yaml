title: The Slurm start-up script failed on a Google Cloud instance
weight: broad
match:
  - Slurm setup failed! Please view log
  - phrase: "setup.py ERROR: TimeoutExpired"
    with_any: [slurm]
symptoms:
  - gcp login node says slurm is still being configured after an hour
  - cluster toolkit deployed but slurm setup never finishes on the controller
  - google cloud slurm startup script hangs and home is not mounted
cause: The instance's set-up stopped before Slurm was ready. A mount, a custom start-up script, the service account's permissions or access to Google's APIs is the usual reason.
steps:
  - by: admin
    do: Read the first error in the log that the message names.
    run: grep -i -m5 -A5 error /slurm/scripts/setup.log /var/log/slurm/setup.log
changes:
  - by: admin
    do: Mend it and recreate the instance, starting with the controller if that failed too.
    basis: suggested
sources:
  - https://github.com/GoogleCloudPlatform/slurm-gcp/blob/master/docs/troubleshooting.md
  - https://github.com/GoogleCloudPlatform/slurm-gcp/blob/master/scripts/setup.py
  - https://github.com/GoogleCloudPlatform/cluster-toolkit/blob/main/docs/slurm-troubleshooting.md
examples:
  - "*** Slurm setup failed! Please view log: /slurm/scripts/setup.log ***"
  - "setup.py ERROR: TimeoutExpired:\ncommand=/slurm/custom_scripts/compute.d/install.sh"
