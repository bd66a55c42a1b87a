"""Five faults from mailing lists, retold with other hosts and numbers, and what each answer must hold."""

import pytest

from bot.diagnosis.json_form import finding_json

STARTER = """Our jobs keep restarting. From the log:
> 3/02 10:02:11 slot3: Changing activity: Idle -> Busy
> 3/02 10:40:57 Starter pid 8841 died on signal 11 (Segmentation fault)
> 3/02 10:40:57 slot3: State change: starter exited"""
MAUI = (
    "Since last night the maui daemon dies with a segmentation fault as soon as I start it. "
    "The only thing queued is one very large job that wants 300 nodes of 32 cores, under torque 4.2."
)
MVAPICH = "".join(
    f"[{rank}] Abort: [] Got completion with error, code=VAPI_RETRY_EXC_ERR, vendor\ncode=81, dest rank={peer}\n"
    f"rank {rank} in job 4 head_40112 caused collective abort of\nall ranks\n"
    f"exit status of rank {rank}: killed by signal 9\n"
    for rank, peer in ((12, 9), (40, 8), (33, 9), (7, 11))
)
SQUEUE = (
    "sinfo crashes on one old host > Program received signal SIGSEGV, Segmentation fault. > 0x00000000004611aa in "
    "_validate_and_set_defaults (file_name=<value optimized > out>) at read_config.c:2901 > (gdb) bt"
)
OWNER = """slot1@ws7 LINUX X86_64 Claimed Busy 0.910 2048 0+00:04:10
slot2@ws7 LINUX X86_64 Owner   Idle 0.090 2048 0+00:03:58
Start = ((KeyboardIdle > 10 * 60) && (((LoadAvg - CondorLoadAvg) <= 0.000000) || (State != "Unclaimed")))
Why does only one of my two jobs run?"""

RETOLD = [
    (STARTER, "htcondor/starter-crashed", ["StarterLog", "STARTER_DEBUG", "Upgrade", "Abnormal termination"]),
    (MAUI, "maui/segfault-on-large-job", ["MAX_MTASK", "MMAX_BUFFER", "MAX_MBUFFER", "MAX_MREQ_PER_JOB", "mcom.h"]),
    (MVAPICH, "mvapich/retry-exceeded", ["8, 9, 11", "MV2_DEFAULT_TIME_OUT"]),
    (SQUEUE, "slurm/squeue-segfault-reading-config", ["-O0 -g3", "suggested"]),
    (OWNER, "htcondor/slot-owner-state", ["START = True", "KeyboardIdle", "IS_OWNER"]),
]


@pytest.mark.parametrize(("paste", "entry_id", "advice"), RETOLD, ids=[entry_id for _, entry_id, _ in RETOLD])
def test_the_answer(built_in_engine, paste, entry_id, advice):
    first = built_in_engine.diagnose(paste).findings[0]
    assert first.id == entry_id
    assert [words for words in advice if words not in str(finding_json(first))] == []


def test_the_signal_is_a_consequence_of_the_retries(built_in_engine):
    first, *others = built_in_engine.diagnose(MVAPICH).findings
    assert (first.count, {finding.role for finding in others}) == (4, {"consequence"})


def test_another_backtrace_is_not_the_squeue_fault(built_in_engine):
    paste = "Program received signal SIGSEGV, Segmentation fault.\n0x0000000000401136 in solve () at solver.c:12"
    assert "slurm/squeue-segfault-reading-config" not in [
        finding.id for finding in built_in_engine.diagnose(paste).findings
    ]
