title: A Lustre target cannot enforce quotas
weight: warning
match: "can't enable quota enforcement since space accounting isn't functional"
cause: The target's usage accounting is missing or damaged, so its limits are not applied.
steps:
  - by: admin
    do: On the server, see which targets lack accounting.
    run: lctl get_param osd-*.*.quota_slave.info
changes:
  - by: admin
    do: In a maintenance window, unmount the ldiskfs target, run `tunefs.lustre --quota DEVICE`, and mount it again.
    basis: upstream
sources: https://github.com/lustre/lustre-release/blob/master/lustre/quota/qsd_config.c
examples: "LustreError: work-OST0002: can't enable quota enforcement since space accounting isn't functional."
