config: |
  JobAcctGatherType=jobacct_gather/linux
  JobAcctGatherFrequency=1
  JobAcctGatherParams=OverMemoryKill
  VSizeFactor=110
script: |
  #SBATCH --mem=1G
  python3 -c 'import mmap, os, time; reserved = mmap.mmap(-1, 700 * 2**20); os.fork(); time.sleep(4)'
