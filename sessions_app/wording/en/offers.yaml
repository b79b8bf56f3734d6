some: Here's what is on offer.
none: There are no offers at the moment.
fixed: ["Sorry, I can't change prices.", "The shop sets the prices, and I can't go lower."]
amount: "{amount} off"
percent: "{percent}% off"
from: "{off} orders of {minimum} or more"
every: "{off} every {minimum} you spend"
at_most: "{off}, up to {most}"
threshold: You get {terms}.
coupon: The code {code} gives {terms}.
free_shipping: Shipping is free from {minimum}.
sale: The {name} is {price}, down from {before}.
