title: Grid Engine cannot read the date
match: Wrong date/time format {value} specified to
cause: '`-a` and `-dl` take `[[CC]YY]MMDDhhmm[.SS]`. An account is given with capital `-A`.'
changes:
  - by: user
    do: Write the time in that form, such as `-a 03140930` for 14 March at 09:30.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/common/msg_common.h
examples: 'qsub: ERROR! Wrong date/time format "22:00" specified to -a option'
