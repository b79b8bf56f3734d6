# Regular expressions over folded text. Courtesies are dropped only from the start, and only before more words.
courtesy: '(?:(?:hi|hello|hey|excuse me|um|uh|oh)(?: there)?\b\W*)++(?=\w+ \w)'
number: '\b(?:(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)\b[ -]?)+'
