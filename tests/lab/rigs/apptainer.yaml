image: trixie
conda: [apptainer]
version: echo Apptainer $(/opt/apptainer/bin/apptainer version | grep -oE '^[0-9]+\.[0-9]+')
start: install -d -o alice /scratch /scratch/alice
login: |
  export PATH=$PATH:/opt/apptainer/bin
  programs=$(echo /bin/{sh,cat,ls,mkdir,touch,true})
  mkdir -p root/{etc,opt,tmp}
  cp -L --parents $programs $(ldd $programs | grep -oE '/lib[^ ]+' | sort -u) root
  apptainer --silent build --sandbox tools root
job: ./job.sh
values: {image: tools}
