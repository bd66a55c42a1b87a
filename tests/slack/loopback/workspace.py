"""What people do in Slack, and what they then see."""

import re
import time

from tests.slack.loopback.server import BOT_USER, Server

_HOST = re.compile(r"(\b[\w.-]+\.(?:com|org|edu)\b)")


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Waited in vain"
        time.sleep(0.003)
    return result


def typed(text, mention=False):
    """A message's text and blocks, changed as Slack changes what is pasted."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    leaves = [
        {"type": "link", "url": f"http://{part}", "text": part} if index % 2 else {"type": "text", "text": part}
        for index, part in enumerate(_HOST.split(text.replace("```", "")))
        if part
    ]
    leaves = [{"type": "user", "user_id": BOT_USER}] * mention + leaves
    blocks = [{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": leaves}]}] * bool(leaves)
    return {"text": f"<@{BOT_USER}> " * mention + _HOST.sub(r"<http://\1|\1>", escaped), "blocks": blocks}


def nodes(tree):
    if isinstance(tree, dict):
        yield tree
    for child in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from nodes(child)


def words(message):
    """All the text that a reader sees."""
    return "".join(node["text"] for node in nodes(message["blocks"]) if isinstance(node.get("text"), str))


def buttons(message):
    return {node["text"]["text"]: node for node in nodes(message["blocks"]) if node.get("type") == "button"}


class Workspace(Server):
    def settle(self):
        """Called after each action. Tests replace it with a wait for the bot."""

    def say(self, text, *, channel="C1", user="UANN", thread=None, mention=False, delivered=True, **fields):
        message = {"type": "message", "ts": self.new_ts(), "user": user, **typed(text, mention), **fields}
        if thread:
            message |= {"thread_ts": thread["ts"], "parent_user_id": thread["user"]}
        if "files" in fields:
            message.setdefault("subtype", "file_share")
        self.rooms[channel].messages[message["ts"]] = message = message | {"channel": channel}
        if delivered:
            self.event(message)
        return message

    def event(self, event):
        room = self.rooms[event.get("channel", "C1")]
        kind = {"channel_type": room.kind} if event["type"] == "message" else {}
        body = {"type": "event_callback", "team_id": "T1", "event_id": self.new_ts(), "event": event | kind}
        self.send("events_api", body | {"is_ext_shared_channel": room.shared})
        self.settle()

    def edit(self, message, text, mention=False):
        self.change(message, message | typed(text, mention) | {"edited": {"ts": self.new_ts()}})

    def change(self, message, new):
        messages = self.rooms[message["channel"]].messages
        previous, messages[message["ts"]] = messages[message["ts"]], new
        self._hidden(message, "message_changed", message=new, previous_message=previous)

    def delete(self, message):
        messages = self.rooms[message["channel"]].messages
        if any(other.get("thread_ts") == message["ts"] for other in list(messages.values())):
            stone = {"subtype": "tombstone", "user": "USLACKBOT", "text": "This message was deleted."}
            self.change(message, stone | {"type": "message", "ts": message["ts"]})
        else:
            self._hidden(
                message, "message_deleted", deleted_ts=message["ts"], previous_message=messages.pop(message["ts"])
            )

    def upload(self, content, name="job.log", mimetype="text/plain", **behaviour):
        file_id = f"F{len(self.files)}"
        url = f"{self.url}/files/{file_id}"
        details = {"id": file_id, "name": name, "mimetype": mimetype, "size": len(content), "url_private_download": url}
        self.files[file_id] = {"details": details, "content": content, **behaviour}
        return details

    def command(self, line, *, channel="C1", user="UANN"):
        name, _, text = line.partition(" ")
        body = {"command": name, "text": text, "user_id": user, "channel_id": channel, "team_id": "T1"}
        return self._interact("slash_commands", body, user, channel)

    def click(self, message, label, *, user="UANN"):
        container = {key: message[key] for key in ("thread_ts",) if message.get(key)}
        body = {"type": "block_actions", "actions": [buttons(message)[label]], "container": container}
        return self._interact("interactive", body | _who(user, message["channel"]), user, message["channel"])

    def shortcut(self, name, message, *, user="UANN"):
        body = {"type": "message_action", "callback_id": name, "message": message}
        return self._interact("interactive", body | _who(user, message["channel"]), user, message["channel"])

    def submit(self, view, *, text=None, files=(), user="UANN"):
        values = {"text": {"text": {"value": text}}, "files": {"files": {"files": list(files)}}}
        body = {"type": "view_submission", "user": {"id": user}, "view": view | {"state": {"values": values}}}
        self.send("interactive", body | {"team": {"id": "T1"}})
        self.settle()

    def posts(self, channel="C1"):
        return [message for message in list(self.rooms[channel].messages.values()) if message.get("user") == BOT_USER]

    def replies(self, message):
        thread = message.get("thread_ts") or message["ts"]
        return [post for post in self.posts(message["channel"]) if post.get("thread_ts") == thread]

    def _hidden(self, about, subtype, **fields):
        event = {
            "type": "message",
            "subtype": subtype,
            "hidden": True,
            "channel": about["channel"],
            "ts": self.new_ts(),
        }
        self.event(event | fields)

    def _interact(self, kind, body, user, channel):
        """Returns what the person alone was told, if anything."""
        before = len(self.whispers)
        self.send(kind, body | {"trigger_id": self.new_trigger(), "response_url": self.new_response_url(user, channel)})
        self.settle()
        return self.whispers[-1] if len(self.whispers) > before else None


def _who(user, channel):
    return {"user": {"id": user}, "channel": {"id": channel}, "team": {"id": "T1"}}
