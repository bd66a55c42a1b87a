import json

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.curation.check import check
from bot.curation.parameters import LISTS


def change(file, **settings):
    return "symptoms: slow\nchanges: " + json.dumps({"by": "admin", "basis": "upstream", "file": file, **settings})


def step(command):
    return "symptoms: slow\nsteps: " + json.dumps({"do": "Try it.", "run": command})


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        (change("slurm.conf", set="ReturnToServise=2"), "ReturnToService"),
        (change("/etc/slurm/slurm.conf", add="NodeName=a CPUs=2 RealMemmory=9"), "RealMemory"),
        (change("slurm.conf", set="SchedulerParameters=defer,max_rpc_count=9"), "SchedulerParameters=max_rpc_cnt"),
        (change("slurm.conf", remove="MessageTimout"), "MessageTimeout"),
        (change("slurmdbd.conf", set="DbdHots=a"), "DbdHost"),
        (change("gres.conf", add="Name=gpu Fille=/dev/nvidia0"), "File"),
        (change("cgroup.conf", set="ConstrainRAM=yes"), "ConstrainRAMSpace"),
        (change("job script", set="#SBATCH --mem-per-cpus=1G"), "mem-per-cpu"),
        (change("condor_config.local", set="SCHEDD.MAX_JOB_RUNNING = 9"), "MAX_JOBS_RUNNING"),
        (change("/etc/condor/config.d/50-a", add="ALLOW_WRTIE = $(ALLOW_WRTIE), a"), "ALLOW_WRITE"),
        (change("condor_config.local", add="use ROLE: CentralManger"), "ROLE:CentralManager"),
        (change("submit file", set="request_memroy = 2G"), "request_memory"),
        (change("openmpi-mca-params.conf", set="btl_tcp_if_includes = eth0"), "btl_tcp_if_include"),
        (step("srun -n 2 --job_name=a true"), "job-name"),
        (step("mpirun --mca btl_tcp_if_includ eth0 ./a"), "btl_tcp_if_include"),
        (step("export OMPI_MCA_btl_openib_alow_ib=1"), "btl_openib_allow_ib"),
        (step("env | grep UCX; UCX_NET_DEVICE=mlx5_0:1 ./a"), "UCX_NET_DEVICES"),
        (step("NCCL_SOCKET_IFACE=eth0 ./a"), "NCCL_SOCKET_IFNAME"),
        (step("MV2_ENABLE_AFINITY=0 ./a"), "MV2_ENABLE_AFFINITY"),
        (step("MPIR_CVAR_NO_LOCALL=1 ./a"), "MPIR_CVAR_NO_LOCAL"),
        (step("FI_PROVIDERS=tcp ./a"), "FI_PROVIDER"),
        ("symptoms: slow\ncause: Set `LaunchParameters=use_interactive`.", "LaunchParameters=use_interactive_step"),
    ],
)
def test_a_wrong_name_is_reported_with_the_nearest_real_one(engine_of, text, nearest):
    [problem] = check(engine_of({"a/new": text}))
    assert problem.line == 2
    assert f"Did you mean {nearest}?" in problem.message


def test_a_key_of_another_file_is_refused(engine_of):
    [problem] = check(engine_of({"a/new": change("slurm.conf", set="ConstrainCores=yes")}))
    assert "ConstrainCores is not among the slurm-conf names" in problem.message


@pytest.mark.parametrize(
    "text",
    [
        change("slurm.conf", set="returntoservice=2 # was Foo=1"),
        change("slurm.conf", set="SchedulerParameters={existing},bf_window=60", values={"existing": "as now"}),
        change("slurm.conf", add='NodeName=a Features=big,fast Reason="odd=1"'),
        change("slurm.conf", remove="OverMemoryKill"),
        change("my.cnf", set="innodb_lock_wait_timeout=900"),
        change("condor_config.local", set="SLOT_TYPE_1 = 100%\nSEC_DEFAULT_AUTHENTICATION = REQUIRED"),
        change("condor_config.local", set="IS_NIGHT = ClockMin < 300\nSTART = $(IS_NIGHT)"),
        change("condor_config.local", set="HasTape = True\nSTARTD_ATTRS = $(STARTD_ATTRS), HasTape"),
        change("submit file", set='+Project = "a"\nMY.Group = "b"\nRequest_Memory = 2G\nqueue'),
        step("srun --ntasks=2 -l ./a --own-option"),
        step('sbatch --wrap="./a --own-option"'),
        step("env | grep -E 'MV2_CPU|NCCL_IB'; unset UCX_IB_* OMPI_MCA_{name}; ls $UCX_HOME"),
        "match: unused variable UCX_TSL\nexamples: unused variable UCX_TSL",
    ],
)
def test_real_names_and_what_is_no_parameter_pass(engine_of, text):
    assert check(engine_of({"a/new": text})) == []


def test_a_mistake_in_a_table_is_reported_once(engine_of):
    rows = "".join(f"\n {code}: {{title: t, cause: c}}" for code in (1, 2))
    text = "steps: {do: Set UCX_TSL.}\nmatch: tape robot fault {code} seen\nexamples: tape robot fault 9 seen\ncodes:"
    [problem] = check(engine_of({"a/table": text + rows}))
    assert problem.line == 1


def test_a_site_lists_its_own_names(write_entries):
    site = write_entries(
        {"local/new": step("NCCL_FROM_THE_FUTURE=1 ./a"), "local/own": change("condor_config", set="OUR_RACK = 1")}
    )
    assert CliRunner().invoke(main, ["kb", "check", str(site)]).stdout.count("add it to parameters.txt") == 2
    (site / "parameters.txt").write_text("# Ours\nNCCL_FROM_THE_FUTURE\nOUR_*\n")
    assert str(site) not in CliRunner().invoke(main, ["kb", "check", str(site)]).stdout


def test_each_list_is_sorted_and_says_where_it_is_from():
    assert list(LISTS.iterdir())
    for path in LISTS.iterdir():
        lines = path.read_text().splitlines()
        names = [line for line in lines if not line.startswith("#")]
        assert " at " in lines[1]
        assert names and names == sorted(set(names))
