"""The ways in which a paste is damaged on its way to the bot. Each takes a text and a seeded Random."""

import html
import json
import re
import textwrap

_ROUTINE = (
    "[2026-03-02T{time}] sched: Allocate JobId={job} NodeList=cn{node:02} #CPUs=32 Partition=batch",
    "[2026-03-02T{time}] _job_complete: JobId={job} WEXITSTATUS 0",
    "[2026-03-02T{time}] _slurm_rpc_submit_batch_job: JobId={job} InitPrio=10412 usec={node}",
    "03/02/26 {time} slot1_{node}: Changing activity: Idle -> Busy",
    "step {job} residual 0.00{node} elapsed {time}",
)


def healthy_lines(count, random):
    def line():
        time = f"{random.randrange(24):02}:{random.randrange(60):02}:{random.randrange(60):02}"
        return random.choice(_ROUTINE).format(time=time, job=random.randrange(10**6), node=random.randrange(99))

    return [line() for _ in range(count)]


def mail_quoted(text, random):
    for _ in range(random.randint(1, 3)):
        width = random.randint(60, 78)
        wrapped = (textwrap.wrap(line, width, break_long_words=False) or [""] for line in text.split("\n"))
        text = "\n".join(f"> {part}" for parts in wrapped for part in parts)
    return text


def flattened(text, random):
    return " ".join(text.split())


def hard_wrapped(text, random):
    width = random.randint(40, 200)
    return "\n".join(line[at : at + width] for line in text.split("\n") for at in range(0, len(line) or 1, width))


def escaped(text, random):
    return random.choice((json.dumps({"stderr": text}), f"RuntimeError({text!r})", f"output={text.encode()!r}"))


def coloured(text, random):
    def colour(word):
        return (
            f"\x1b[{random.choice(('31', '1;33', '38;5;196'))}m{word[0]}\x1b[0m" if random.random() < 0.3 else word[0]
        )

    return re.sub(r"\S+", colour, text)


def prefixed(text, random):
    prefix = random.choice(
        (
            "Mar  2 03:14:{second:02} cn04 app[4121]: ",
            "2026-03-02T03:14:{second:02}.120331+00:00 cn04 launcher[88]: ",
            "[rank3]: ",
            " 12: ",
            "[1,3]<stderr>:",
            "(worker pid=2211, ip=10.0.0.4) ",
        )
    )
    return "\n".join(prefix.format(second=number % 60) + line for number, line in enumerate(text.split("\n")))


def slack_formatted(text, random):
    text = html.escape(text, quote=False)
    text = re.sub(r"(?<![\w./@-])((?:[a-z0-9-]+\.)+(?:com|org|edu|net|sh|so|py))(?![\w.-])", r"<http://\1|\1>", text)
    return "```" + re.sub(r"(?<![<\w])(https?://[^\s<>|&]+)", r"<\1>", text) + "```"


def interleaved(text, random):
    """Three ranks print the text at their own pace."""
    queues = [[f"{rank}: {line}" for line in text.split("\n")] for rank in range(3)]
    lines = []
    while queues := [queue for queue in queues if queue]:
        lines.append(random.choice(queues).pop(0))
    return "\n".join(lines)


def buried(text, random, count=10_000):
    lines = healthy_lines(count, random)
    lines.insert(random.randrange(count), text)
    return "\n".join(lines)


DAMAGE = (mail_quoted, flattened, hard_wrapped, escaped, coloured, prefixed, slack_formatted, interleaved, buried)
