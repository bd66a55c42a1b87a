title: The host uses the global Grid Engine configuration
role: harmless
match: "local configuration {host} not defined - using global configuration"
cause: Hosts need no configuration of their own. It matters only if you made one, under another form of the host's name.
steps:
  - do: List the hosts that have one.
    run: qconf -sconfl
sources: https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
examples: main|cn04|W|local configuration cn04 not defined - using global configuration
