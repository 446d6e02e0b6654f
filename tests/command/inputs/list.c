enum Color { RED, GREEN };

struct Node {
  int value;
  struct Node *next;
  enum Color color;
};

int total;

int sum(const struct Node *node) {
  int result = 0;
  for (; node; node = node->next)
    result += node->value;
  return total = result;
}
