title: All licences for this feature are in use
match:
  - "FlexNet Licensing error:-4,"
  - "Licensed number of users already reached"
  - "License Manager Error -4"
  - "Maximum number of users for {feature} reached"
  - "Checkout exceeds MAX specified in options file"
  - "All licenses are reserved for others"
  - "License for {product} with cpus={count} is not available"
symptoms:
  - Abaqus or Ansys jobs sit for hours waiting for licence tokens
cause: Other sessions, perhaps your own array tasks, hold every seat or your share of them. The scheduler does not know unless the job requests the licence.
steps:
  - do: See who holds them.
    run: lmutil lmstat -a -c {port}@{server}
changes:
  - by: user
    do: Run fewer jobs at once (`--array=1-100%5`). If `scontrol show licenses` lists it, request it so that the job waits.
    file: job script
    set: "#SBATCH --licenses={name}:1"
    values: {name: the name that scontrol shows}
    basis: suggested
sources:
  - https://docs.flexera.com/fnmea/2021r1/ConceptGuide/Content/helplibrary/License_Denials.htm
  - https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Software_Guides/Other_Software.md
examples:
  - "Licensed number of users already reached.\nFeature: standard"
  - "Abaqus Error: License for standard with cpus=16 is not available."
