import type { ReactNode } from 'react';

/** An empty name leaves its column unnamed. */
export function TableHead({ names }: { names: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {names.map((name) =>
          name ? (
            <th key={name} scope="col">
              {name}
            </th>
          ) : (
            <td key={name} />
          ),
        )}
      </tr>
    </thead>
  );
}
