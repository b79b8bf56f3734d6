shop: travel
cases:
  - name: the usual airline leads the list
    customer: lin
    steps: [{say: 我一般坐东航}, {conversation: new}, {say: 明天北京到上海的机票, expect: {products.0.flight.airline: {has: 东}}}]
