title: The program stopped because the job has no usable locale
match:
  - "unsupported locale setting"
  - "locale::facet::_S_create_c_locale name not valid"
  - "ValueError: unknown locale: UTF-8"
  - "configured to use ASCII as encoding for the environment"
  - phrase: "'ascii' codec can't encode character"
    with_any: [slurm, sbatch, qsub, bsub, condor, cluster, hpc, singularity, apptainer, my job]
  - phrase: "'ascii' codec can't decode byte"
    with_any: [slurm, sbatch, qsub, bsub, condor, cluster, hpc, singularity, apptainer, my job]
cause: "`LANG` is unset in the job, which means ASCII, or names a locale that the node or container lacks."
steps:
  - do: See which are installed where it fails.
    run: locale -a
changes:
  - by: user
    do: Choose a UTF-8 one from that list, such as `C.UTF-8` or `en_US.UTF-8`.
    file: job script
    set: export LC_ALL={locale}
    basis: suggested
sources:
  - https://github.com/nesi/support-docs/blob/main/docs/Getting_Started/FAQs/How_Do_I_Fix_My_Locale_and_Language_Settings.md
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/running/jobreport.md
examples: "locale.Error: unsupported locale setting"
