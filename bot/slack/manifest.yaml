display_information:
  name: hpcmedic
  description: Paste a cluster error and get its cause, the commands that confirm it and the change to try.
  background_color: "#16324f"
features:
  bot_user:
    display_name: hpcmedic
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
    - command: /diagnose
      description: Diagnose an error, privately
      usage_hint: "[error text, or nothing to upload a file]"
      should_escape: false
    - command: /kb
      description: Search the knowledge base
      usage_hint: search WORDS | show ID | help
      should_escape: false
  shortcuts:
    - name: Diagnose
      type: message
      callback_id: diagnose
      description: Diagnose this message, privately
    - name: Draft an entry
      type: message
      callback_id: draft
      description: "Maintainers: this reply solved the thread"
oauth_config:
  scopes:
    bot:
      - chat:write
      - commands
      - channels:history
      - groups:history
      - im:history
      - files:read
      - channels:read
      - groups:read
settings:
  event_subscriptions:
    bot_events:
      - message.channels
      - message.groups
      - message.im
      - app_home_opened
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  token_rotation_enabled: false
