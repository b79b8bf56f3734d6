pair: "{name}：{value}"
