config: MpiParams=ports=12000-12001
script: srun --resv-ports=10 hostname
