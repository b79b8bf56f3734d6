# Model-written. A visit is a list of [kind of turn, words]. {n} differs in each visit, so that those sentences are new
# to every cache; short answers repeat, as they do in a real shop.
things: [running shoes, wireless earbuds, a yoga mat, a desk lamp, a kettle, a tent, a backpack, a pillow, a keyboard]
visits:
  browsing:
    - [small talk, "Hello, I have {n} seconds to spare"]
    - [recommend, "I need {thing} under ${n}"]
    - [product question, "How much is the first one? I have ${n}"]
    - [compare, Compare the first two]
    - [recommend, Something cheaper]
    - [policy, "What is your return policy for orders over ${n}?"]
    - [recommend, "Show me {other} under ${n}"]
  buying:
    - [recommend, "Running shoes under ${n}"]
    - [checkout, I want to buy the Drift Running Shoes]
    - [checkout, "Black, size 9"]
    - [checkout, "Tom Hill, {n} Oak Street, Springfield IL 62704, phone 202 555 0143"]
    - [order placed, Yes please]
    - [after-sales, Where is my order?]
    - [small talk, Thank you]
