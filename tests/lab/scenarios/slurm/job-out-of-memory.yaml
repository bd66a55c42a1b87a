config: |
  JobAcctGatherType=jobacct_gather/linux
  JobAcctGatherFrequency=1
  JobAcctGatherParams=OverMemoryKill
script: |
  #SBATCH --mem=50M
  python3 -c 'import time; table = b"x" * 200_000_000; time.sleep(4)'
values: {size: 500M}
