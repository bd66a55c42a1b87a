files: {run.sh: "hostname\n"}
user: chmod +x run.sh
script: srun ./run.sh
