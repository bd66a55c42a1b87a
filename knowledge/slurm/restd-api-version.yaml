title: slurmrestd does not serve that API version or path
match:
  - Unable to find requested URL endpoint
  - Unable find requested URL
  - "Unable to find plugin: openapi"
  - "Unable to find plugin: data_parser"
symptoms:
  - slurm rest api endpoints return 404 after the upgrade
  - our slurmrestd client broke when the old api version was dropped
cause: Each release serves only a few `v0.0.N` versions and drops the oldest, so clients and `-s` options break after an upgrade. The slurmdb paths also need accounting.
steps:
  - do: List what this build offers (`-s list` on older releases).
    run: slurmrestd -d list
changes:
  - by: user
    do: Use a listed version in the URL, or update the client. `/openapi/v3` describes every path served.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmrestd/http.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmrestd/slurmrestd.c
examples:
  - Unable to find requested URL endpoint. Please query the '/openapi/v3' endpoint
