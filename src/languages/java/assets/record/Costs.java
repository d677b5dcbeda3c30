package sangeo;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How many items a library call goes through. */
final class Costs {
    private Costs() {
    }

    static long ofScan(Object container) {
        if (container == null || Program.isLearners(container.getClass())) {
            return 0;
        }
        if (container instanceof Collection) {
            return ((Collection<?>) container).size();
        }
        if (container instanceof Map) {
            return ((Map<?, ?>) container).size();
        }
        if (container instanceof String) {
            return ((String) container).length();
        }
        return container.getClass().isArray() ? Array.getLength(container) : 0;
    }

    static long ofSearch(Object container) {
        return container instanceof Set || container instanceof Map ? 0 : ofScan(container);
    }

    /** The rows of a new array are alike. */
    static long ofAllocation(Object array) {
        long length = ofScan(array);
        boolean hasRows = length > 0 && array instanceof Object[];
        return hasRows ? length * Math.max(ofAllocation(((Object[]) array)[0]), 1) : length;
    }

    static long ofIndex(Object list, boolean shifts, int index) {
        long later = list instanceof List ? ofScan(list) - 1 - index : 0;
        if (index < 0 || later < 0) {
            return 0;
        }
        return list instanceof LinkedList ? Math.min(index, later) : shifts ? later : 0;
    }
}
