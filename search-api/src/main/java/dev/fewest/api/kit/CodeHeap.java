package dev.fewest.api.kit;

/** A binary heap of codes: the lowest priority first, and of equals the highest cost. */
final class CodeHeap {
    private final WordList heap;
    private final int words;
    private final int stride;

    CodeHeap(Ledger ledger, int words) {
        heap = new WordList(ledger);
        this.words = words;
        stride = words + 2;
    }

    boolean isEmpty() {
        return heap.isEmpty();
    }

    long topPriority() {
        return heap.get(0);
    }

    void push(long priority, long cost, long[] codes, int at) {
        long node = heap.size() / stride;
        heap.add(priority);
        heap.add(cost);
        heap.add(codes, at, words);
        while (node > 0 && precedes(node, (node - 1) / 2)) {
            swap(node, (node - 1) / 2);
            node = (node - 1) / 2;
        }
    }

    /** Removes the top into {@code code}, and returns its cost. */
    long pop(long[] code) {
        long count = heap.size() / stride - 1;
        swap(0, count);
        heap.pop(code);
        long cost = heap.pop();
        heap.pop();
        long node = 0;
        for (long child = 1; child < count; child = 2 * node + 1) {
            if (child + 1 < count && precedes(child + 1, child)) {
                child++;
            }
            if (!precedes(child, node)) {
                break;
            }
            swap(node, child);
            node = child;
        }
        return cost;
    }

    private boolean precedes(long one, long other) {
        int order = Long.compare(heap.get(one * stride), heap.get(other * stride));
        return order < 0 || (order == 0 && heap.get(one * stride + 1) > heap.get(other * stride + 1));
    }

    private void swap(long one, long other) {
        for (int word = 0; word < stride; word++) {
            long kept = heap.get(one * stride + word);
            heap.set(one * stride + word, heap.get(other * stride + word));
            heap.set(other * stride + word, kept);
        }
    }
}
