image: trixie
version: echo Lmod $(/usr/share/lmod/lmod/libexec/lmod --version 2>&1 | grep -m1 -oE '[0-9]+\.[0-9]+' | head -n 1)
start: echo /opt/modulefiles > /etc/lmod/modulespath
login: . /etc/profile.d/lmod.sh
job: ./job.sh
