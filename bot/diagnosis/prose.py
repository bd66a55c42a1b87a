"""What a person wrote, as opposed to the output pasted with it, and what kind of message it is."""

import re

MIN_PROSE_WORDS = 3
MIN_PROSE_SHARE = 0.55
MAX_REMARK_LENGTH = 200

_PLAIN_WORD = re.compile(r"""(?<!\S)[("`]?[A-Za-z][a-zA-Z'\u2019-]*[.,;!?)"`]*(?!\S)""")
# A time stamp, a tag, a program's name, a prompt, or a script's comment or directive.
_OUTPUT_LINE = re.compile(
    r"[\s>`]*(?:[\[#]|\d+[-/:.]\d|\w{3} +\d+ \d\d:|\d{3} \(|\d+: |[a-z][\w./-]*(?:\[\d+\])?: "
    r"|\S*[$#%] |for \w+ in |echo )|.* # "
)
_QUOTING = re.compile("[\n:\"`\u201c]| '")
_COLUMN_GAP = re.compile(r"\S(?: {3,}|\t+)\S|\|| : |<\w")


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(r"\b(?:" + re.sub(r"\n +", "", words) + r")\b", re.IGNORECASE)


_TROUBLE = _any_of(r"""
    \w+n['\u2019]t|not?|nothing|none|never|cannot|only|but|although|though|yet|instead|why|wrong|too|still|twice|double
    |over and over|keeps?|stays?|stuck|sits?|remains?|forever|empty|missing|idle|zeros?|half|longer|worse|different
    |takes?|needs? \d+|\d+ ?(?:x|times)|for (?:hours|days|weeks)|since|after|whenever|as soon as|die[sd]?|dying|dead
    |down|blank|cut off|left behind|out of|thinks?|same
    |los[et]\w*|(?:hang|hung|freez|froze|slow|stall|crash|segfault|fail|kill|vanish|disappear|drain|ignor|refus|reject
    |wait|pend|stop|drop|err|broke|break|block|evict|held|restart|duplicat|unreach|corrupt|leak|grow|collaps)\w*""")
_NO_COMPLAINT = _any_of(r"""
    (?:thanks|thank you|cheers)(?=\W.*\b(?:now|that|it|quick|help))|that (?:was|fixed|did) it|never ?mind|back to normal
    |all good|no longer (?:pending|stuck|failing|hang\w*)
    |(?:works?|working|running|runs|fine|fixed)(?: \w+){0,4}(?<!right) now
    |no (?:hangs|crashes|problems|issues|failures)|smoothly|reminder|fyi
    |heads.up|will be|please (?:don['\u2019]t|do not|use)|slides|workshop|seminar|webinar|training session
    |^\W*(?:how (?:do|can|should|many|much|long)|what(?:['\u2019]s| is| are) the|is there|is it (?:ok|possible|allowed)
    |(?:can|could|may|should) (?:i|we|you|someone)|do (?:we|i|you)|does|which|who|where (?:do|can|is)
    |(?:is|are|will|when)(?=[^.?!]*\?\s*$))""")
_ANNOUNCEMENT = _any_of(r"""
    (?:on|next|until|this) (?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|week(?:end)?|month)|tomorrow|tonight
    |no (?:action|(?:user )?impact)|back (?:in service|online|up)|please (?!help|advise)\w+|now available|maintenance
    |we(?: have|['\u2019]ve)? (?:upgraded|installed|added)|went well""")
_FAILURE = _any_of(r"""
    \w+n['\u2019]t|not|never|cannot|but|although|though|yet|why|still|since|stuck|wrong|die[sd]?|only
    |(?:hang|hung|freez|froze|slow|stall|crash|segfault|fail|kill|vanish|disappear|refus|reject|broke)\w*""")
_FIRST_PERSON = _any_of("i|my|me|we|our")
_OTHER_SOFTWARE = _any_of(r"""
    kubernetes|k8s|kubectl|kubelet|pods?|helm|terraform|jenkins|gitlab|github|kafka|redis|rabbitmq|celery|sidekiq|laravel
    |django|postgres\w*|elasticsearch|cassandra|hadoop|org\.apache|npm|gradle|android|nginx|printer|wifi""")
_SCHEDULER_WORDS = {
    "slurm": _any_of(r"""\w*slurm\w*|sbatch|srun|squeue|sacct\w*|sinfo|salloc|scontrol|scancel\w*|seff|sprio|sreport
        |sshare|p(?:arallel)?cluster"""),
    "htcondor": _any_of(r"\w*condor\w*|dagman"),
    "pbs": _any_of(r"\w*pbs\w*|torque|maui|moab"),
    "maui": _any_of(r"\w*pbs\w*|torque|maui|moab|showq"),
    "gridengine": _any_of(r"grid ?engine|sge\w*|uge|qhost|qconf|qrsh|qlogin|e?qw"),
    "lsf": _any_of(r"lsf|bsub|bjobs|bkill"),
}
SCHEDULERS = frozenset(_SCHEDULER_WORDS)
_CLUSTER = _any_of(r"""
    (?:open|intel|[io])?mpi\w*|mvapich\w*|ranks?|qsub|qstat|qdel|hpc|cyclecloud|nodes|osts?|opensm|efa|dimms?
    |(?:compute|login|head) nodes?|(?:the|our) cluster
    |gpus?|cuda|nccl|nvidia\S*|infiniband|ib\d?|hca|roce|ucx|lustre|gpfs|beegfs|nfs|scratch|quota|modules?
    |conda|apptainer|singularity""")


def prose_of(text: str) -> str:
    """The words of a log or a table would fit any symptom by chance."""
    return " ".join(filter(_is_prose, re.split(r"[\n\x0b]", text)))


def _is_prose(line: str) -> bool:
    if _OUTPUT_LINE.match(line) or len(_COLUMN_GAP.findall(line)) > 1:
        return False
    return len(_PLAIN_WORD.findall(line)) >= max(MIN_PROSE_WORDS, MIN_PROSE_SHARE * len(line.split()))


def tells_of_trouble(prose: str) -> bool:
    return bool(_TROUBLE.search(prose))


def is_in_first_person(prose: str) -> bool:
    return bool(_FIRST_PERSON.search(prose))


def is_by_a_person(prose: str, text: str) -> bool:
    """Programs print sentences too. But people write first, and then say that something is wrong, or say 'I'."""
    first_line, _, rest = text.strip().partition("\n")
    if first_line.lstrip("`").startswith("#!"):  # Only what follows the script can be the message.
        return is_in_first_person(prose_of(rest.rpartition("\n\n")[2]))
    return is_in_first_person(prose) or (_is_prose(first_line) and (not rest or tells_of_trouble(prose)))


def is_no_complaint(prose: str) -> bool:
    """Thanks, an announcement, or a question about how to do something."""
    return bool(_NO_COMPLAINT.search(prose) or (_ANNOUNCEMENT.search(prose) and not _FAILURE.search(prose)))


def only_mentions(text: str) -> bool:
    """Whether this is one remark that quotes no output, such as 'thanks, the segmentation fault is fixed now'."""
    is_remark = len(text) <= MAX_REMARK_LENGTH and not _QUOTING.search(text.strip())
    return is_remark and _is_prose(text) and is_no_complaint(text)


def names_other_software(text: str) -> bool:
    return bool(_OTHER_SOFTWARE.search(text))


def names_cluster_software(text: str) -> bool:
    return bool(_CLUSTER.search(text))


def named_schedulers(text: str) -> set[str]:
    return {system for system, words in _SCHEDULER_WORDS.items() if words.search(text)}
