// A struct goes to a function as a copy, or by its address.
#include <stdio.h>

typedef struct {
    int hour;
    int minute;
} Time;

static Time an_hour_after(Time start)
{
    return (Time){(start.hour + 1) % 24, start.minute};
}

static void round_down(Time *time)
{
    time->minute = 0;
}

int main(void)
{
    Time lunch = {12, 30};
    Time coffee = an_hour_after(lunch);
    round_down(&coffee);
    printf("%d:%02d and %d:%02d\n", lunch.hour, lunch.minute, coffee.hour, coffee.minute);
    return 0;
}
