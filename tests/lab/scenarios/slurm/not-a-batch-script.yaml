files: {job.sh: "#SBATCH --time=5\nhostname\n"}
