script: apptainer exec tools true
files:
  /opt/modulefiles/apptainer/1.lua: prepend_path("PATH", "/opt/apptainer/bin")
user: PATH=${PATH%:*}; . /usr/share/lmod/lmod/init/bash; module use /opt/modulefiles
