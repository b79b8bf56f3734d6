comma: ", "
and: " and "
or: " or "
back: [Back to where we were., "Now, where were we?"]
blocked: I can't go into that part.
failed: Sorry, something went wrong. Please try again.
refused: Sorry, I can't do that right now.
unclear: Sorry, I didn't follow. Could you put it another way?
either: " or "
