title: Maui's fair-share settings change nothing
symptoms:
  - Maui fairshare has no effect, jobs still run in submission order
  - one user monopolises the Maui queue despite fairshare targets
  - diagnose -p shows only queue time in Maui job priority
  - heavy users keep top priority under Maui fairshare
cause: Usage is tracked only when `FSPOLICY` is set, and counts towards priority only when both `FSWEIGHT` and a sub-weight such as `FSUSERWEIGHT` are above zero.
steps:
  - by: admin
    do: See the recorded usage and the parts of each job's priority.
    run: diagnose -f; diagnose -p
changes:
  - by: admin
    do: Set the policy and weights, give users an `FSTARGET`, and restart Maui.
    file: maui.cfg
    set: |
      FSPOLICY DEDICATEDPS
      FSWEIGHT 1
      FSUSERWEIGHT 100
    basis: suggested
sources: https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/a.fparameters.rst
