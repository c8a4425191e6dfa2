### Typing the bot's name in any chat, and the post that this sends.

inline-own-table = { $game } · invite to your table
inline-choose-here = Pick a game
inline-private = This bot is private

post-invitation = { $name } invites you to <b>{ $game }</b>
post-link = Link to this table
post-void = This invitation no longer works. Ask for a new one.
