"""The browser as a transport: tables of its own, and seat pages for games in QQ.

A table is a room like a group's, judged by the account `web:`. What a game says to a page is not sent but filed, in
the commit of the step that said it (`runtime/timeline`). A page is pushed its lines and a screen that is made from its
seat's view, and only when one of the two has changed. So a reload or a restart loses nothing, and a page cannot tell
when others act in secret.
"""
