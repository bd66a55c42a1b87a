title: Gaussian was told to use too little memory
match:
  - phrase: Out-of-memory error in routine
    with_any: [MxCore, gaussian]
  - to provide the minimum amount of memory required to complete this step
cause: Gaussian uses only what `%Mem` allows, however much the job has, and this step needs more.
steps:
  - do: Read the minimum from the message. One MW is 8 MB.
changes:
  - by: user
    do: Raise `%Mem` in the input file, and ask the scheduler for somewhat more than that.
    basis: reported
sources:
  - https://github.com/UCL-ARC/mkdocs-rc-docs/blob/master/mkdocs-project-dir/docs/Software_Guides/Other_Software.md
examples: "Out-of-memory error in routine RdGeom-1 (IEnd= 1200001 MxCore= 2500)"
