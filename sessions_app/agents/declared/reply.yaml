task: >-
  The shop has chosen these products. On each product's line, give one reason from that product's facts why it suits
  what the shopper asked for. If there is a `panel`, let its opinions guide which reason you pick.
turns: 6
