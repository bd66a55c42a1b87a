title: Qt cannot load its X11 plugin
weight: broad
match:
  - "Could not load the Qt platform plugin \"xcb\""
  - "no Qt platform plugin could be initialized"
  - "Failed to load Qt platform plugin"
gives_way_to:
  - ssh/no-display
cause: There is no display, the node lacks an `xcb` library, or two copies of Qt are mixed, as with `opencv-python` beside PyQt.
steps:
  - do: The last lines name the missing library or the wrong plugin.
    run: QT_DEBUG_PLUGINS=1 {command}
changes:
  - by: user
    do: Without a window, set `QT_QPA_PLATFORM=offscreen` and use `opencv-python-headless`. Otherwise get the missing library from conda or the administrators.
    basis: suggested
sources:
  - https://github.com/therecipe/qt/issues/775
  - https://github.com/eth-cscs/cscs-docs/blob/main/docs/software/devtools/nvidia-nsight.md
examples:
  - "qt.qpa.plugin: Could not load the Qt platform plugin \"xcb\" in \"\" even though it was found."
  - "Qt initialization failed, Failed to load Qt platform plugin: \"xcb\""
