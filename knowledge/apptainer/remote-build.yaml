title: Apptainer has no remote builder
match: "--remote is no longer supported, try building locally"
cause: "`build --remote` belongs to SingularityCE and the Sylabs service. Apptainer builds without root instead."
changes:
  - by: user
    do: Drop the option, and run `apptainer build IMAGE.sif FILE.def`.
    basis: upstream
sources: https://github.com/apptainer/apptainer/blob/main/cmd/internal/cli/build.go
examples: "Error: --remote is no longer supported, try building locally without it"
