entry: slurm/plugin-dir-wrong
tested_on: Slurm 24.11
scenario: 7f07b574f977
remedy: f50069c18c70
verdict: diagnosed
output: |
  sinfo: error: PluginDir: /usr/lib64/slurm: No such file or directory
  sinfo: error: Bad value "/usr/lib64/slurm" for PluginDir
  sinfo: fatal: Unable to process configuration file
