title: The job requests a resource that Grid Engine does not define
match:
  - "Unable to run job: unknown resource"
  - "job requests unknown resource"
  - "job requests non requestable resource"
  - phrase: "unknown resource \"{name}\""
    with_any: [DeniedByDrmException, qrsh, qlogin, qalter]
cause: Names after `-l` are defined by each site. The script uses another site's (`ram_free`, `gpu`, `mem`) or PBS's (`nodes`, `walltime`).
steps:
  - do: List the names that exist.
    run: qconf -sc
changes:
  - by: user
    do: Use this site's names, usually `h_rt` for time and `h_vmem` or `mem_free` for memory, and `-pe` for cores.
    file: job script
    where: the line that makes the refused request
    set: "#$ -l {name}={amount}"
    values: {name: a resource that qconf lists}
    basis: reproduced
    tested_on: Grid Engine 8.1
  - by: admin
    when: the resource should exist
    do: Define it with `qconf -mc`, and give hosts a capacity in `complex_values` with `qconf -me`.
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/complex.5
  - https://github.com/daimh/sge/blob/master/source/common/msg_common.h
examples: 'Unable to run job: unknown resource "ram_free"'
