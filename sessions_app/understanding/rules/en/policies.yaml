# Regular expressions over folded text, for what a question about the shop's terms asks.
fee: '\b(?:fees?|costs?|charges?|free|how much|price|postage|rates?|pay)\b'
region: '\b(?:ship|deliver|send|shipping|delivery) to\b|\bwhere do you (?:ship|deliver)|\b(?:regions|areas|states|countries)\b'
# What the selling rules say nothing about.
beyond_shipping: '\b(?:how long|how fast|when|days|tomorrow|today|express|overnight|returns?|insurance|customs|dut(?:y|ies))\b'
beyond_returns: '\b(?:shipping|postage|label|fees?|exchanges?|warranty|address|restocking|receipt|take|arrive|store credit)\b'
return_postage: '\bwho pays\b'
# Which offers are running is told from the rules alone; how they work is for the articles.
how_offers_work: '\b(?:how (?:do|can|to)|stack|combine|expire\w*|price (?:match|adjust)\w*|members?\w*|points|students?|military|birthday)\b'
# Standing schemes, as against the offers of the day.
scheme: '\b(?:member\w*|loyalty|rewards?|points|vip|match\w*|adjust\w*|elsewhere|students?|military|veterans?|seniors?|teachers?|nurses?|refer\w*|birthday|newsletter|bulk|wholesale|trade[ -]in|gift cards?|subscri\w+)\b'
warranty: '\b(?:warranty|guarantee)\b'
dispatch: '\bship (?:out )?(?:today|on (?:weekends|saturdays?|sundays?))\b'
invoice: '\binvoices?\b'
