import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover, type PopoverProps } from 'react-aria-components';

interface Props {
  label: string;
  icon?: LucideIcon;
  kind?: 'quiet';
  placement?: PopoverProps['placement'];
  children: ReactNode;
}

/** Keeps the less common choices one click away. */
export function PopoverButton({ label, icon: Icon, kind, placement = 'bottom end', children }: Props): ReactNode {
  return (
    <DialogTrigger>
      <Button className={`button opener ${kind ?? ''}`} aria-label={label}>
        {Icon && <Icon />}
        <span>{label}</span>
      </Button>
      <Popover className="popover" placement={placement} containerPadding={8}>
        <Dialog className="choices" aria-label={label}>
          {children}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
