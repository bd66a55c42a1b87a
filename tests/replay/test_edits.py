import pytest

from bot.entries.model import Change
from tests.lab.edits import edit

SCRIPT = "#!/bin/bash\n#SBATCH --mem=1G\nsrun ./a\n"
CONF = "MaxJobCount=5\nNodeName=n1 CPUs=2 RealMemory=9\n"


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        (SCRIPT, {"set": "#SBATCH --mem=2G"}, "#!/bin/bash\n#SBATCH --mem=2G\nsrun ./a\n"),
        (SCRIPT, {"set": "#SBATCH --mem-bind=local"}, SCRIPT.replace("bash\n", "bash\n#SBATCH --mem-bind=local\n")),
        (SCRIPT, {"set": "export A=1"}, "#!/bin/bash\n#SBATCH --mem=1G\nexport A=1\nsrun ./a\n"),
        (SCRIPT, {"set": "srun -n1 ./a"}, "#!/bin/bash\n#SBATCH --mem=1G\nsrun -n1 ./a\n"),
        (SCRIPT, {"remove": "#SBATCH --mem"}, "#!/bin/bash\nsrun ./a\n"),
        ("#SBATCH --mem-bind=local\n", {"remove": "#SBATCH --mem"}, "#SBATCH --mem-bind=local\n"),
        ("hostname\n", {"add": "#!/bin/bash"}, "#!/bin/bash\nhostname\n"),
        ("executable = a\nqueue 2\n", {"set": "request_cpus = 2"}, "executable = a\nrequest_cpus = 2\nqueue 2\n"),
        (CONF, {"set": "maxjobcount=7"}, "maxjobcount=7\nNodeName=n1 CPUs=2 RealMemory=9\n"),
        (CONF, {"set": "RealMemory=8", "where": "the NodeName line"}, CONF.replace("=9", "=8")),
        (CONF, {"remove": "CPUs"}, "MaxJobCount=5\nNodeName=n1  RealMemory=9\n"),
        (CONF, {"add": "NodeName=n1"}, f"{CONF}NodeName=n1\n"),
    ],
)
def test_edits_land_where_a_reader_would_put_them(before, change, after):
    assert edit(before, Change(by="user", file="f", basis="suggested", **change)) == after
