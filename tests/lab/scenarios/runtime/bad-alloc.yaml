rig: slurm
config: VSizeFactor=110
script: |
  #SBATCH --mem=100M
  ./solver
files:
  solver.cpp: |
    #include <vector>
    int main() { return std::vector<char>(300 << 20)[0]; }
user: g++ -o solver solver.cpp
values: {size: 1G, program: ./solver}
