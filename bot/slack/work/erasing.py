"""Takes answers out of the database and out of Slack."""

from bot.slack.context import Bot
from bot.slack.tasks import Deletion, Removal
from bot.slack.work import delivery
from bot.store import erasure, posts
from bot.store.posts import Post


def erase_paste(bot: Bot, deletion: Deletion) -> None:
    answer_ids = erasure.made_from(bot.store, deletion.channel, deletion.ts)
    if not answer_ids:
        _suppose_replies(bot, deletion)
    erase(bot, [*answer_ids, deletion.answer_id])


def erase(bot: Bot, answer_ids: list[str]) -> None:
    erasure.erase_answers(bot.store, answer_ids)
    bot.store.scrub()
    for answer_id in answer_ids:
        delivery.remove_doomed(bot, answer_id)


def remove_post(bot: Bot, removal: Removal) -> None:
    if (post := posts.get(bot.store, removal.key)) and post.doomed:
        delivery.remove(bot, post)


def _suppose_replies(bot: Bot, deletion: Deletion) -> None:
    """The record may have expired while replies still quote the paste. Their marks will tell."""
    answer_id, thread, created = deletion.answer_id, deletion.thread, float(deletion.ts)
    for key in (posts.reply_key(answer_id), posts.hand_over_key(answer_id)):
        if not posts.get(bot.store, key):
            posts.save(
                bot.store, Post(key=key, answer=answer_id, channel=deletion.channel, thread=thread, created=created)
            )
