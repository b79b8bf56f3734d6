# Regular expressions over folded text, for what a question about the shop's terms asks.
fee: '\b(?:fees?|costs?|charges?|free|how much|price|postage|rates?|pay)\b'
region: '\b(?:ship|deliver|send|shipping|delivery) to\b|\bwhere do you (?:ship|deliver)|\b(?:regions|areas|states|countries)\b'
# What the selling rules say nothing about.
beyond_shipping: '\b(?:how long|how fast|when|days|tomorrow|today|express|overnight|returns?|insurance|customs|dut(?:y|ies))\b'
beyond_returns: '\b(?:shipping|postage|label|fees?|exchanges?|warranty|address|restocking|receipt|take|arrive|store credit)\b'
