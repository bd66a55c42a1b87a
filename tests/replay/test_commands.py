import pytest

from tests.lab.commands import calls, is_documented

PROGRAMS = {"sbatch", "srun", "grep", "mpirun", "sudo", "ls"}
MANUAL = "  -n, --ntasks=N\n  -P\n  -N<count>\n  --mem-per-cpu=MB\n  -better-analyze\n"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("#SBATCH --mem={size}", {"sbatch": ("--mem",)}),
        ("A=1 srun -n 2 ./app --mine | grep -c x", {"srun": ("-n",), "grep": ("-c",)}),
        ("srun --pty ls -l", {"srun": ("--pty",), "ls": ("-l",)}),
        ("mpirun --mca pml ob1 -np 2 {program} -x", {"mpirun": ("--mca", "-np")}),
        ("sbatch --{option}=1; nvidia-smi -L", {"sbatch": ()}),
    ],
)
def test_each_option_belongs_to_its_own_program(line, expected):
    assert {call.program: call.options for call in calls(line, PROGRAMS)} == expected


@pytest.mark.parametrize("option", ["-n", "--ntasks", "-nP", "-N1", "-better"])
def test_documented_options_pass(option):
    assert is_documented(option, MANUAL)


@pytest.mark.parametrize("option", ["-x", "--mem", "--ntask", "--ntasks-per-node", "-nx", "-analyse"])
def test_other_options_do_not(option):
    assert not is_documented(option, MANUAL)
